import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from '../workspace.ts'

const USAGE = `Usage: npm start -- [options]

Starts DSH Web with the plugin. With DEEPSEEK_API_KEY set it uses the real model and waits for your goal.
Without it, a scripted model runs a sample job once you open the page.
It uses the newest tested DSH that it can install, or the version that AGENT_TEAM_DSH names.

  --headless     Run the sample job with no browser, print its result and exit
  --scripted     Use the scripted model even if DEEPSEEK_API_KEY is set
  --port <port>  Serve on this port instead of a free one
  --dir <path>   Keep DSH's home and the project's copy here instead of in .playground
  --help`

function parse() {
  const flag = { type: 'boolean', default: false } as const
  const text = { type: 'string' } as const
  const { values } = parseArgs({ options: { headless: flag, scripted: flag, help: flag, port: text, dir: text } })
  const { headless, port = '0', dir } = values
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port takes a number up to 65535, not "${port}".`)
  if (headless && values.port) throw new Error('--headless serves nothing, so it takes no --port.')
  if (values.help) {
    console.log(USAGE)
    process.exit(0)
  }
  return {
    headless,
    scripted: values.scripted || !process.env.DEEPSEEK_API_KEY?.trim(),
    port: Number(port),
    // npm runs scripts in the root, and INIT_CWD is where the user was.
    dir: dir ? resolve(process.env.INIT_CWD ?? '.', dir) : join(ROOT, '.playground'),
  }
}

export function readOptions(): ReturnType<typeof parse> {
  try {
    return parse()
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`)
    return process.exit(2)
  }
}
