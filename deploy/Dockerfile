# From the project's root: docker build -f deploy/Dockerfile -t arrakis .
FROM golang:1.27 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o /arrakis ./cmd/arrakis && mkdir /data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /arrakis /usr/local/bin/
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV ARRAKIS_LISTEN=:8080 ARRAKIS_DB=/data/arrakis.db XDG_DATA_HOME=/data TMPDIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["arrakis"]
