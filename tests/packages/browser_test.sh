# The Phaser example in headless Chromium: as it is in the package, and through a bundler.
source "$(dirname "$0")/common.sh"
needs chromium
install_npm_package
ln -s "$tools"/{phaser,playwright-core} node_modules

example=node_modules/sidecam/example
"$tools/.bin/esbuild" $example/main.js --bundle --format=esm --log-level=warning --outfile=$example/../bundled/main.js
sed '/type="importmap"/,/<\/script>/d' $example/index.html >$example/../bundled/index.html

cp "$here/browser.test.js" .
CHROMIUM=$(command -v chromium) PICTURES=$build_folder/packages node --test browser.test.js
