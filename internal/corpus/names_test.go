package corpus_test

import (
	"cmp"
	"crypto/sha256"
	"encoding"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/notation"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
	"arrakis/internal/gamefile"
	"arrakis/internal/hub"
)

const moduleRoot = "../.."

// nameSet is a set of lines such as "step ship" or "field table.seats[].name text".
type nameSet map[string]bool

func (n nameSet) add(words ...string) { n[strings.Join(words, " ")] = true }

func (n nameSet) sortedList() []string { return slices.Sorted(maps.Keys(n)) }

// subtract returns the names that are not in others. If kinds are given, it returns only names of those kinds.
func (n nameSet) subtract(others nameSet, kinds ...string) nameSet {
	remaining := maps.Clone(n)
	maps.DeleteFunc(remaining, func(name string, _ bool) bool {
		kind, _, _ := strings.Cut(name, " ")
		return others[name] || kinds != nil && !slices.Contains(kinds, kind)
	})
	return remaining
}

// readNameFiles reads the names in files. A # starts a comment.
func readNameFiles(t *testing.T, files ...string) nameSet {
	t.Helper()
	n := nameSet{}
	for _, file := range files {
		for line := range strings.Lines(string(must(os.ReadFile(file))(t))) {
			if name, _, _ := strings.Cut(line, "#"); strings.TrimSpace(name) != "" {
				n.add(strings.Fields(name)...)
			}
		}
	}
	return n
}

func TestNoStoredNameHasChanged(t *testing.T) {
	releasedNames := readNameFiles(t, listReleaseFiles(t, namesFile)...).subtract(readNameFiles(t, "testdata/migrated.txt"))
	for _, name := range releasedNames.subtract(listStoredNames(t)).sortedList() {
		t.Errorf("a released format has the %s, and this program does not: restore it, or add a migration as docs/formats.md says", name)
	}
}

// listStoredNames lists every name that this program can write to a save, a database or an export.
func listStoredNames(t *testing.T) nameSet {
	t.Helper()
	n, rules := nameSet{}, dune.Rules()
	for _, name := range rules.StepNames() {
		step, hooks := rules.StepPrototype(name)
		n.add("step", name)
		n.addType("step:"+name, reflect.TypeOf(step))
		for _, hook := range hooks {
			n.add("hook", name, hook)
		}
	}
	for _, power := range rules.AbilityNames() {
		n.add("power", power)
	}
	for _, verbID := range rules.Verbs() {
		n.add("verb", verbID.String())
	}
	for kind := range event.EmittedKinds() {
		n.add("event", kind.String())
	}
	n.add("event", event.Undo.String())
	n.addDeclaredNames()
	for arg := engine.ArgFrom; arg <= engine.ArgLate; arg++ {
		n.add("argument", arg.String())
	}
	layouts := hub.ListDocumentZeroValues()
	layouts["save"], layouts["export"] = notation.ZeroSave(), gamefile.NewEmptyExportFile()
	layouts["detail:plan"], layouts["detail:battle-result"] = state.Plan{}, battle.Report{}
	for name, zero := range layouts {
		n.addType(name, reflect.TypeOf(zero))
	}
	n.addSources(t, "dune", "internal/table", "internal/tableview", "internal/hub", "internal/store", "bot/bot.go")
	for _, file := range must(filepath.Glob(moduleRoot + "/internal/store/migrations/*"))(t) {
		text := strings.ReplaceAll(string(must(os.ReadFile(file))(t)), "\r", "")
		n.add("schema", filepath.Base(file), fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))))
	}
	return n
}

// addType adds the fields under a path, each with the kind of value that it holds.
func (n nameSet) addType(path string, typ reflect.Type, ancestors ...reflect.Type) {
	zero := reflect.New(typ).Interface()
	_, isText := zero.(encoding.TextUnmarshaler)
	_, hasCustomJSON := zero.(json.Unmarshaler)
	list, isList := reflect.PointerTo(typ).MethodByName("List")
	switch kind := typ.Kind(); {
	case isList && list.Type.NumOut() == 1:
		n.addType(path, list.Type.Out(0))
	case isDeclaredID(typ):
		n.add("field", path, "string")
	case isText && kind == reflect.Uint8:
		n.add("field", path, n.addValues(typ))
	case isText || hasCustomJSON || typ == reflect.TypeFor[*engine.Ability]() || slices.Contains(ancestors, typ):
		n.add("field", path, "special")
	case kind == reflect.Pointer:
		n.addType(path, typ.Elem(), ancestors...)
	case kind == reflect.Slice || kind == reflect.Array:
		n.addType(path+"[]", typ.Elem(), ancestors...)
	case kind == reflect.Map:
		n.addType(path+"{key}", typ.Key())
		n.addType(path+"{}", typ.Elem(), ancestors...)
	case kind == reflect.Struct:
		n.addFields(path, typ, append(ancestors, typ))
	case reflect.Int <= kind && kind <= reflect.Float64:
		n.add("field", path, "number")
	default:
		n.add("field", path, kind.String())
	}
}

// isDeclaredID reports whether typ is a rule ID, an event kind or a counter, whose values are listed apart from the fields.
func isDeclaredID(typ reflect.Type) bool {
	return slices.Contains([]string{"arrakis/dune/rule", "arrakis/dune/event", "arrakis/dune/counter"}, typ.PkgPath())
}

func (n nameSet) addFields(path string, typ reflect.Type, ancestors []reflect.Type) {
	for field := range typ.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "-":
		case name == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			n.addFields(path, field.Type, ancestors)
		case field.IsExported():
			at := path + "." + cmp.Or(name, field.Name)
			n.addType(at, field.Type, ancestors...)
			for word := range strings.FieldsFuncSeq(field.Tag.Get("enum"), func(r rune) bool { return r == ',' }) {
				n.add("word", word)
			}
		}
	}
}

// releasedNouns holds the nouns in names.txt that differ from the name of their Go type.
var releasedNouns = map[reflect.Type]string{reflect.TypeFor[catalog.TechToken](): "tech", reflect.TypeFor[catalog.TerrorToken](): "terror"}

// addValues adds the names of an enumeration's values, and returns its own.
func (n nameSet) addValues(typ reflect.Type) (noun string) {
	noun = cmp.Or(releasedNouns[typ], strings.ToLower(typ.Name()))
	for number := range uint64(255) {
		value := reflect.New(typ)
		value.Elem().SetUint(number + 1)
		name := fmt.Sprint(value.Elem())
		if parser, _ := reflect.TypeAssert[encoding.TextUnmarshaler](value); name != "" && parser.UnmarshalText([]byte(name)) == nil {
			n.add("value", noun, name)
		}
	}
	return noun
}

// addDeclaredNames adds the counters, and the declared names that release 1.0 held as string constants.
func (n nameSet) addDeclaredNames() {
	for id := 1; id < counter.Count; id++ {
		n.add("mark", counter.ID(id).String())
	}
	for _, name := range []fmt.Stringer{verb.Pass, verb.Close, event.Result, event.Warning} {
		n.add("word", name.String())
	}
	for id := 1; id < rule.Count; id++ {
		n.add("word", rule.ID(id).String())
	}
}

var namePattern = regexp.MustCompile(`^"([a-z][a-z0-9-]*|[A-Z]+-\d+)"$`)

// addSources adds the string constants in directories, which stored string fields can hold.
// It assumes that every string constant in the form of a name is stored.
func (n nameSet) addSources(t *testing.T, directories ...string) {
	t.Helper()
	source := os.DirFS(moduleRoot)
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "test/") {
			return err
		}
		code := must(fs.ReadFile(source, path))(t)
		file := must(parser.ParseFile(token.NewFileSet(), path, code, parser.SkipObjectResolution|parser.ParseComments))(t)
		if !ast.IsGenerated(file) { // stringer joins all names of a type into one constant
			n.addConstants(file)
		}
		return nil
	}
	for _, directory := range directories {
		requireNoError(t, fs.WalkDir(source, directory, visit))
	}
}

func (n nameSet) addConstants(file *ast.File) {
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); !ok || group.Tok != token.CONST {
			continue
		}
		for node := range ast.Preorder(declaration) {
			if literal, ok := node.(*ast.BasicLit); ok && namePattern.MatchString(literal.Value) {
				n.add("word", strings.Trim(literal.Value, `"`))
			}
		}
	}
}
