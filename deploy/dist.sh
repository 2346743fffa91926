#!/usr/bin/env bash
# Replaces the archives in $DIST (default dist/) with a static build for each platform, and SHA256SUMS.
# usage, from the project's root: deploy/dist.sh VERSION OS-ARCH...
set -euo pipefail

version=${1:?usage: deploy/dist.sh VERSION OS-ARCH...}
shift
out=${DIST:-dist}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/archives"
# The README and every file that can be reached by its links.
documents=(LICENSE README.md CHANGELOG.md CONTRIBUTING.md docs deploy/{Dockerfile,compose.yaml,arrakis.service} examples/{bot/main.go,agent/agent.py})

for platform; do
	os=${platform%-*}
	name=arrakis-$version-$platform
	CGO_ENABLED=0 GOOS=$os GOARCH=${platform#*-} GOFLAGS="-trimpath ${GOFLAGS:-}" go build -ldflags '-s -w' -o "$stage/$name/" ./cmd/arrakis
	tar -cf - "${documents[@]}" | tar -C "$stage/$name" -xf -
	[[ $os != linux ]] || cp deploy/arrakis.service "$stage/$name/"
	if [[ $os == windows ]]; then
		(cd "$stage" && zip -qr "archives/$name.zip" "$name")
	else
		tar -C "$stage" --owner=0 --group=0 -czf "$stage/archives/$name.tar.gz" "$name"
	fi
done

(cd "$stage/archives" && shasum -a 256 arrakis-* | tee SHA256SUMS)
mkdir -p "$out"
rm -f "$out"/arrakis-*.tar.gz "$out"/arrakis-*.zip
mv "$stage"/archives/* "$out/"
