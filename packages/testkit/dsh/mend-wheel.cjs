// What both wheels need. Node loads this file before DSH.
const { syncBuiltinESMExports } = require('node:module')
const { fileURLToPath } = require('node:url')
const threads = require('node:worker_threads')

// The executable finds a worker inside itself by path and not by URL, and so cannot go on with a conversation from an
// older DSH, which a worker converts. Its own `Worker` is in place by the time that this runs.
setImmediate(() => {
  threads.Worker = class extends threads.Worker {
    constructor(entry, options) {
      super(entry instanceof URL && entry.protocol === 'file:' ? fileURLToPath(entry) : entry, options)
    }
  }
  syncBuiltinESMExports()
})
// The mends are not meant for the commands that agents run.
delete process.env.NODE_OPTIONS
