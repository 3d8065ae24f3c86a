import { constants } from 'node:os'

const exitCodeOf = (name: NodeJS.Signals) => 128 + constants.signals[name]

/** Aborts, with the exit code, when the run is to stop. A further Ctrl-C ends this process, and the agents go with it. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM'] as const)
    process.on(name, () => (stop.signal.aborted ? process.exit(exitCodeOf(name)) : stop.abort(exitCodeOf(name))))
  // A terminal that closes is heard several times: from the shell, from the kernel, and in a failed write.
  process.on('SIGHUP', () => stop.abort(exitCodeOf('SIGHUP')))
  // As in `| head -1`. Nothing more can be shown, and that must not pass for success.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => stop.abort(exitCodeOf(stream.isTTY ? 'SIGHUP' : 'SIGPIPE')))
  return stop.signal
}
