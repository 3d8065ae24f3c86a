import { resolve } from 'node:path'
import { describe } from 'vitest'
import { LINES } from './double/lines.ts'
import { useHost } from './host.ts'
import { activation } from './suite/activation.ts'
import { control } from './suite/control.ts'
import { lackingHost } from './suite/lacking-host.ts'
import { lifecycle } from './suite/lifecycle.ts'
import { members } from './suite/members.ts'
import { routes } from './suite/routes.ts'

const chosen = process.env.AGENT_TEAM_DSH_BIN
const bin = resolve(import.meta.dirname, 'double/bin.ts')
const doubles = Object.keys(LINES).map((line) => ({ title: `the double of ${line}`, bin, env: { DOUBLE_LINE: line } }))

for (const { title, ...launch } of chosen ? [{ title: chosen }] : [{ title: 'real DSH' }])
  describe(`on ${title}`, () => {
    const host = useHost(launch)
    // The last ones break the host.
    for (const part of [activation, members, control, lifecycle, lackingHost, routes]) part(host)
  })
