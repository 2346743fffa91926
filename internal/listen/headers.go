package listen

import (
	"fmt"
	"net/http"
)

const maxHeaderBytes = 32 << 10

// limitHeaders enforces maxHeaderBytes exactly. http.Server.MaxHeaderBytes alone admits 4,096 bytes
// more, and up to 8,192 more on a reused connection.
func limitHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if size := measureHeaders(r); size > maxHeaderBytes {
			w.Header().Set("Connection", "close")
			http.Error(w, fmt.Sprintf("The request's headers have %d bytes, and the limit is %d.", size, maxHeaderBytes), http.StatusRequestHeaderFieldsTooLarge)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// measureHeaders returns the size in bytes of the request line and the header fields in HTTP/1.1 form.
func measureHeaders(r *http.Request) int {
	size := len(r.Method) + len(r.RequestURI) + len(r.Proto) + len(r.Host) + len("  \r\nHost: \r\n\r\n")
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + len(": \r\n")
		}
	}
	return size
}
