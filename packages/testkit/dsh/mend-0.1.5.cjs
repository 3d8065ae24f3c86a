// The wheel of 0.1.5-rc.1 lists a folder inside its executable as bare names, even when asked for types. DSH then
// cannot read its presets, and creates no conversation on the web. Node loads this file before DSH.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { join } = require('node:path')

// By then the executable has put its own `readdir` in place.
setImmediate(() => {
  const { readdir } = fs.promises
  const typed = (folder, name) => Object.assign(fs.statSync(join(folder, name)), { name })
  fs.promises.readdir = async (folder, options) =>
    (await readdir(folder, options)).map((entry) =>
      options?.withFileTypes && typeof entry === 'string' ? typed(folder, entry) : entry,
    )
  syncBuiltinESMExports()
})
// It is not meant for the commands that agents run.
delete process.env.NODE_OPTIONS
