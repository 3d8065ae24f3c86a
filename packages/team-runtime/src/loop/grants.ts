import type { Reason, Route } from '@agent-team/team-kernel'
import { type MemberInput, modelKey, type Seated } from '@agent-team/team-kernel/internal'
import { grantedRoutes, resolveRoute, routeRefusal } from '../routing.ts'
import type { TeamSettings } from '../settings.ts'
import type { Hosts } from './hosts.ts'

/** Holds the models that members run on against what the user has granted. */
export class Grants {
  readonly #hosts: Hosts
  readonly #settings: () => TeamSettings
  /** Routes found good, each with the grant that it was held against. */
  readonly #allowed = new Set<string>()
  /** By host, each with the settings that it was worked out from. */
  readonly #fallbacks = new Map<string | undefined, { from: string; routes: Route[] }>()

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

  /** As of the last `loadFallbacks`, for the kernel cannot wait for a host. */
  fallbacks(agent: string | undefined): Route[] {
    return this.#fallbacks.get(agent)?.routes ?? []
  }

  /** Never rejects, and gives nothing to wait for while the settings are as they were. */
  loadFallbacks(agent: string | undefined): Promise<void> | undefined {
    const { fallbackModels = [], modelCapabilities: grants } = this.#settings()
    if (fallbackModels.length === 0) return void this.#fallbacks.delete(agent)
    const from = JSON.stringify([fallbackModels, grants])
    if (this.#fallbacks.get(agent)?.from === from) return undefined
    const load = async () => {
      const models = (await this.#hosts.of({ agent }).models?.()) ?? []
      // A provider that could not list its models may do so next time.
      const whole = fallbackModels.every((key) => models.some((info) => modelKey(info) === key))
      this.#fallbacks.set(agent, { from: whole ? from : '', routes: grantedRoutes(fallbackModels, models, grants) })
    }
    return load().catch(() => void this.#fallbacks.delete(agent))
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
