package server

import (
	"reflect"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/analysis"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/internal/store/blob"
	"arrakis/internal/tableview"
)

// MoveSchema describes game.Move in the OpenAPI document. The arguments of a move depend on its verb.
type MoveSchema struct {
	_    struct{} `additionalProperties:"true"`
	Verb string   `json:"do" doc:"The verb. The other fields are the arguments that the options route names."`
	By   string   `json:"by,omitempty"`
}

// editSchema describes blob.Edit in the OpenAPI document.
type editSchema struct{}

func (editSchema) Schema(huma.Registry) *huma.Schema {
	itemSchemas := []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeInteger}, {Type: huma.TypeString}}
	itemCount := len(itemSchemas)
	return &huma.Schema{Type: huma.TypeArray, MinItems: &itemCount, MaxItems: &itemCount, Extensions: map[string]any{"prefixItems": itemSchemas}}
}

// setUpHuma applies the settings that huma exposes only as global variables.
var setUpHuma = sync.OnceFunc(func() {
	huma.NewError = newHumaProblem
	huma.DefaultArrayNullable = false
})

func newAPIConfig() huma.Config {
	setUpHuma()
	config := huma.DefaultConfig("Arrakis", "1")
	config.Info.Description = "Tables for the board game Dune. A browser is known by its cookie, and a program by a bearer token."
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	format := huma.Format{Unmarshal: decodeRequest, Marshal: encodeResponse}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token":  {Type: "http", Scheme: "bearer"},
		"cookie": {Type: "apiKey", In: "cookie", Name: identityCookieName},
	}
	config.Security = []map[string][]string{{"token": {}}, {"cookie": {}}}

	registry := huma.NewMapRegistry("#/components/schemas/", getSchemaName)
	registry.RegisterTypeAlias(reflect.TypeFor[game.Move](), reflect.TypeFor[MoveSchema]())
	registry.RegisterTypeAlias(reflect.TypeFor[state.HalfPoints](), reflect.TypeFor[float64]())
	registry.RegisterTypeAlias(reflect.TypeFor[blob.Edit](), reflect.TypeFor[editSchema]())
	seen := map[reflect.Type]bool{}
	for _, root := range []any{tableview.Update{}, tableview.TableLists{}, game.Options{}, analysis.Overview{}, analysis.BattleOutlook{}, analysis.WhatIfResult{}} {
		registerListAliases(registry, reflect.TypeOf(root), seen)
	}
	config.Components.Schemas = registry
	return config
}

// registerListAliases documents each set or list of identifiers reachable from t as []string, which is its JSON encoding.
func registerListAliases(registry huma.Registry, t reflect.Type, seen map[reflect.Type]bool) {
	if seen[t] {
		return
	}
	seen[t] = true
	_, isSet := reflect.PointerTo(t).MethodByName("List")
	switch kind := t.Kind(); {
	case isSet, (kind == reflect.Slice || kind == reflect.Array) && t.Elem().Kind() == reflect.Uint8 && t.Elem().NumMethod() > 0:
		registry.RegisterTypeAlias(t, reflect.TypeFor[[]string]())
	case kind == reflect.Struct:
		for field := range t.Fields() {
			registerListAliases(registry, field.Type, seen)
		}
	case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
		registerListAliases(registry, t.Elem(), seen)
	}
}
