// Command openapi prints the OpenAPI document, from which the client's types are generated.
package main

import (
	"encoding/json"
	"log"
	"os"

	"arrakis/internal/server"
)

func main() {
	if err := json.NewEncoder(os.Stdout).Encode(server.New(nil, server.Config{}).OpenAPI()); err != nil {
		log.Fatal(err)
	}
}
