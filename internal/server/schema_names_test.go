package server

import "testing"

func TestEverySchemaHasAPinnedName(t *testing.T) {
	registry := New(nil, Config{}).OpenAPI().Components.Schemas
	if len(registry.Map()) == 0 {
		t.Fatal("the OpenAPI document has no schemas")
	}
	for name := range registry.Map() {
		structType := registry.TypeFromRef("#/components/schemas/" + name)
		if schemaNames[structType] != name {
			t.Errorf("schema %q has no pinned name: add %v to schemaNames", name, structType)
		}
	}
}
