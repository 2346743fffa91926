package main

import (
	"errors"
	"net/url"
	"strings"
)

// AfterApply validates --url before anything is opened.
func (c *serveCommand) AfterApply() (err error) {
	c.URL, err = normalizeBaseURL(c.URL)
	return err
}

// normalizeBaseURL returns text as a URL to which a path can be appended, or "" if text is blank.
// Its errors never quote text, which may contain a password.
func normalizeBaseURL(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", nil
	}
	parsed, err := url.Parse(text)
	switch {
	case err != nil, parsed.Scheme != "http" && parsed.Scheme != "https", parsed.Hostname() == "":
		return "", errors.New("--url must be https:// or http:// followed by a host name, as in https://dune.example.com")
	case parsed.User != nil, strings.ContainsAny(text, "?#"):
		return "", errors.New("--url must have no user name, query or fragment: it is the prefix of every link")
	}
	parsed.Host = strings.ToLower(parsed.Host)
	return strings.TrimRight(parsed.String(), "/"), nil
}
