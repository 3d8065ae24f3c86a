import type { Host } from '../host.ts'
import { activation } from './activation.ts'
import { control } from './control.ts'
import { faults } from './faults.ts'
import { lackingHost } from './lacking-host.ts'
import { lifecycle } from './lifecycle.ts'
import { members } from './members.ts'
import { routes } from './routes.ts'

export function conformance(host: Host): void {
  // The last ones break the host.
  for (const part of [activation, members, control, faults, lifecycle, lackingHost, routes]) part(host)
}
