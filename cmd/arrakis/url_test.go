package main

import "testing"

func TestNormalizeBaseURL(t *testing.T) {
	for input, expected := range map[string]string{
		" ":                          "",
		" HTTPS://Dune.Example.com/": "https://dune.example.com",
		"http://[::1]:8080":          "http://[::1]:8080",
	} {
		if actual, err := normalizeBaseURL(input); actual != expected || err != nil {
			t.Errorf("%q: actual %q, %v; expected %q", input, actual, err, expected)
		}
	}
	for _, input := range []string{
		"dune.example.com", "dune.example.com:8080", "192.0.2.1:8080", "//dune.example.com", "https:/dune.example.com", "https://",
		"ftp://dune.example.com", "https://jo:secret@dune.example.com", "https://dune.example.com/?", "https://dune.example.com#a",
	} {
		if actual, err := normalizeBaseURL(input); err == nil {
			t.Errorf("%q was accepted as %q", input, actual)
		}
	}
}
