import type { Reason, Route } from '@agent-team/team-kernel'
import type { MemberInput, Seated } from '@agent-team/team-kernel/internal'
import { modelKey, resolveRoute, routeRefusal } from '../routing.ts'
import type { TeamSettings } from '../settings.ts'
import type { Hosts } from './hosts.ts'

/** Holds the models that members run on against what the user has granted. */
export class Grants {
  readonly #hosts: Hosts
  readonly #settings: () => TeamSettings
  /** Routes found good, each with the grant that it was held against. */
  readonly #allowed = new Set<string>()

  constructor(hosts: Hosts, settings: () => TeamSettings) {
    this.#hosts = hosts
    this.#settings = settings
  }

  async routeFor(
    captainSessionId: string,
    asked: Partial<Route>,
    agent?: string,
  ): Promise<Pick<MemberInput, 'route'> & { explicitRoute: boolean }> {
    const host = this.#hosts.of({ agent })
    const models = asked.provider || asked.model || asked.reasoningEffort ? ((await host.models?.()) ?? []) : []
    return resolveRoute(asked, host.currentRoute?.(captainSessionId), models, this.#settings().modelCapabilities)
  }

  /** The user can take a grant back at any time, so each request of a member on a chosen model is held against it. */
  async refusal({ member }: Seated): Promise<Reason | undefined> {
    const route = member?.explicitRoute ? member.route : undefined
    if (!route) return undefined
    const grants = this.#settings().modelCapabilities
    const key = JSON.stringify([route, member?.agent, grants?.[modelKey(route)]])
    if (this.#allowed.has(key)) return undefined
    const refusal = routeRefusal(route, (await this.#hosts.of(member).models?.()) ?? [], grants)
    if (!refusal) this.#allowed.add(key)
    return refusal
  }
}
