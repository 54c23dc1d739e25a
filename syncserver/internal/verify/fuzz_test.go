package verify_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/servertest"
)

// FuzzUpload sends any bytes as an upload: they are judged or refused, and never the server's fault.
func FuzzUpload(f *testing.F) {
	honest, err := json.Marshal(apitest.BatchOf(playtest.NewMachine(f, "fuzz").Delve(1)))
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range [][]byte{honest, honest[:len(honest)/2], []byte(`{"records":[null,"",{}]}`), []byte("null"), nil} {
		f.Add(seed)
	}
	server := servertest.Start(f, servertest.Options{})
	token := apitest.Register(f, server.URL, "fuzz").Token

	f.Fuzz(func(t *testing.T, body []byte) {
		request, reply := httptest.NewRequest(api.RouteUpload.Method(), api.RouteUpload.Path(), bytes.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+token)
		request.Header.Set("Content-Type", "application/json")
		server.ServeHTTP(reply, request)
		if honestRefused := bytes.Equal(body, honest) && reply.Code != http.StatusOK; honestRefused || reply.Code >= http.StatusInternalServerError || !json.Valid(reply.Body.Bytes()) {
			t.Errorf("got %d: %s", reply.Code, reply.Body)
		}
	})
}
