// Package module implements the optional modules. Each module has files with its name and a Register function, and applies
// only to games that enable its option.
package module
