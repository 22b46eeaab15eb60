#!/usr/bin/env bash
# Installs the package outside the checkout, from a tarball and from a git URL, and checks that it serves the page.
set -euo pipefail
checkout=$PWD
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT

npm pack --silent --pack-destination "$work" >/dev/null
# Stands in for the browser, to show that the command opens the page.
printf '#!/bin/sh\necho "$1" > opened\n' >"$work/browser"
chmod +x "$work/browser"

for source in "$work"/*.tgz "git+file://$checkout"; do
  cd "$(mktemp -d -p "$work")"
  echo '{}' >package.json
  npm install --no-audit --no-fund --loglevel=error "$source"
  if [ -e node_modules/react ]; then
    echo "A bundled library was installed again beside the command." >&2
    exit 1
  fi
  BROWSER="$work/browser" node_modules/.bin/kappa-calculator --port 0 &
  for _ in $(seq 600); do [ -s opened ] && break || sleep 0.1; done
  node --input-type=module - "$(cat opened)" <<'CHECK'
import assert from 'node:assert';
const address = process.argv[2];
assert.match(address, /^http:\/\/127\.0\.0\.1:/);
const response = await fetch(address);
assert.equal(response.headers.get('Cache-Control'), 'no-cache');
const page = await response.text();
const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], address));
assert.match(script.headers.get('Content-Type'), /javascript/);
assert.match(script.headers.get('Cache-Control'), /immutable/);
assert.match(page, /Kappa calculator/);
assert.match(await (await fetch(`${address}licences.txt`)).text(), /papaparse/);
assert.ok((await fetch(`${address}kappa-calculator.html`)).ok);
CHECK
  kill $!
  echo "Served the page when installed from ${source##*/} ($(du -sh node_modules | cut -f1))"
done
