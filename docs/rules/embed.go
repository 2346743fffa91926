// Package rules embeds the pages of the rules reference.
package rules

import "embed"

// Pages holds one Markdown file for each page.
//
//go:embed *.md
var Pages embed.FS
