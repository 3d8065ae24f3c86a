// Two faults of the wheel of 0.1.5-rc.1 that break its web profile. Node loads this file before DSH.
const fs = require('node:fs')
const { registerHooks, syncBuiltinESMExports } = require('node:module')
const path = require('node:path')

const ROOT = `file:///${process.platform === 'win32' ? 'C:/' : ''}snapshot/deepseek-harness/python/sdk-runtime`
const parentURL = `${ROOT}/src/deepseek_harness_runtime/runtime/node/runtime-bootstrap.mjs`

/** It lists a folder inside the executable as bare names, even when asked for types, and so cannot read its presets. */
function typeEntries() {
  const { readdir } = fs.promises
  const typed = (folder, name) => Object.assign(fs.statSync(path.join(folder, name)), { name })
  fs.promises.readdir = async (folder, options) =>
    (await readdir(folder, options)).map((entry) =>
      options?.withFileTypes && typeof entry === 'string' ? typed(folder, entry) : entry,
    )
  syncBuiltinESMExports()
}

/** A profile finds DSH's packages through stand-ins that lack their browser halves, and so the page stays blank. */
function skipStandIns() {
  const isFromProfile = (specifier, context) =>
    specifier.startsWith('@deepseek-ai/') && context.parentURL?.includes('/profiles/')
  registerHooks({
    resolve: (specifier, context, next) =>
      next(specifier, isFromProfile(specifier, context) ? { ...context, parentURL } : context),
  })
}

// By then the executable has put its own file system and resolver in place.
setImmediate(() => {
  typeEntries()
  skipStandIns()
})
