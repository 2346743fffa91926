package profile

import (
	"crypto/rand"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"arrakis/internal/store"
)

const (
	// recoveryAlphabet is Crockford's base 32, which has no I, L, O or U.
	recoveryAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// A code has 120 random bits, so its hash needs no salt or stretching.
	recoveryGroupCount, recoveryGroupLength = 6, 4
)

func newRecoveryCode() string {
	groups := make([]string, recoveryGroupCount)
	for i := range groups {
		group := make([]byte, recoveryGroupLength)
		_, _ = rand.Read(group) // never fails
		for j, randomByte := range group {
			group[j] = recoveryAlphabet[int(randomByte)%len(recoveryAlphabet)]
		}
		groups[i] = string(group)
	}
	return strings.Join(groups, "-")
}

// hashRecoveryCode ignores case, width and separators in code, and reads O as 0, and I and L as 1.
func hashRecoveryCode(code string) store.TokenHash {
	return store.HashToken(strings.Map(func(r rune) rune {
		switch {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return -1
	}, strings.ToUpper(norm.NFKC.String(code))))
}
