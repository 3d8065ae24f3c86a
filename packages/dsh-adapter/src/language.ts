import { type Locale, teamLocale } from '@agent-team/team-kernel/internal'
import { localeOf } from '@agent-team/team-routes'
import type { Identity } from '@agent-team/team-runtime'
import { textOf } from './dsh/messages.ts'
import type { Agent, Context } from './dsh/types.ts'
import { userMessagesIn } from './dsh/user-messages.ts'

const NAMESPACE = 'locale'

interface Signs {
  /** The conversation, and its place in a team if it has one. */
  agent?: Agent
  identity?: Identity | undefined
  typed?: string
  /** The `Accept-Language` of the request that is being answered. Default: that of the page's last request. */
  browser?: string
}

/** The user's language. DSH stores it only once it is chosen in Settings, and until then its page follows the browser. */
export class Language {
  readonly #ctx: Context
  readonly #listeners = new Set<() => void>()
  #browser: Locale | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
    // On 0.2.1 reading the settings can itself raise this event.
    ctx.on('settings/document-updated', (namespace) => {
      if (namespace === NAMESPACE) queueMicrotask(() => this.#changed())
    })
  }

  /** What the user chose; or else Chinese if the team (without one, the last message), the typed text or the browser is. */
  of({ agent, identity, typed = '', browser }: Signs = {}): Locale {
    const last = agent && !identity ? textOf(userMessagesIn(agent).at(-1)?.content ?? []) : ''
    const signs = [identity?.locale, teamLocale({ goal: last + typed }), this.#browserLocale(browser)]
    return this.#chosen() ?? (signs.includes('zh') ? 'zh' : 'en')
  }

  /** Takes the `Accept-Language` of a request from DSH's page. */
  noteBrowser(header: string | undefined): void {
    const locale = this.#browserLocale(header)
    if (locale === this.#browser) return
    this.#browser = locale
    this.#changed()
  }

  /** Returns the way to stop. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  #browserLocale(header: string | undefined): Locale | undefined {
    return header && header !== '*' ? localeOf(header) : this.#browser
  }

  #changed(): void {
    for (const listener of this.#listeners) listener()
  }

  #chosen(): Locale | undefined {
    try {
      const section = this.#ctx
        .get('settings')
        ?.describe()
        .find(({ ns }) => ns === NAMESPACE)
      const tag = (section?.value as { preference?: string } | undefined)?.preference
      return tag ? localeOf(tag) : undefined
    } catch {
      // Another plugin's settings can fail the whole list.
      return undefined
    }
  }
}
