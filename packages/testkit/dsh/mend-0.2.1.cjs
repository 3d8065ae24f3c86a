// The wheel of 0.2.1-rc.2 holds this package, but not where its workspace controller looks for it. Without that
// controller the page has no workspaces and opens no conversation. Node loads this file before DSH.
const { registerHooks } = require('node:module')

const MISPLACED = '@deepseek-ai/dsh-host-directory-picker'
const ROOT = `file:///${process.platform === 'win32' ? 'C:/' : ''}snapshot/node/node_modules/@deepseek-ai/dsh`
const url = `${ROOT}/node_modules/${MISPLACED}-browse/node_modules/${MISPLACED}/lib/index.js`

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === MISPLACED ? { url, format: 'module', shortCircuit: true } : next(specifier, context),
})
