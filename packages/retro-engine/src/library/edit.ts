import { TeamError } from '@agent-team/team-kernel'
import { refusal } from '@agent-team/team-kernel/internal'
import { isEcho, isSameLesson } from '../text/gist.ts'
import { isBoilerplate } from '../text/words.ts'
import { isConfirmed, PIN_TOKENS, pinsFit } from './advice.ts'
import { type Curation, merged, reworded, withFailures } from './curation.ts'
import { contentOf, type Entry, hashOf, idFor, type Library, type Source } from './file.ts'
import type { Lesson } from './lessons.ts'
import { failuresBehind } from './remedies.ts'

type Ruling = Lesson & { kind: 'verdict' }

/** The user has pinned it, so no verdict on a task changes it either. */
const isUsers = ({ pinned }: Entry) => pinned === true || pinned === 'user'
const sameTask = (a: Source, b: Source) => a.teamId === b.teamId && a.taskId === b.taskId
const sameAttempt = (a: Source, b: Source) => sameTask(a, b) && a.attemptId === b.attemptId

/** One change to the library. Taking in the same lesson twice changes nothing. */
export class LibraryEdit {
  readonly #library: Library
  readonly #entries: Map<string, Entry>
  readonly #now: number
  #changed = false

  constructor(library: Library, now: number) {
    this.#library = library
    this.#entries = new Map(library.entries.map((entry) => [entry.id, entry]))
    this.#now = now
  }

  /** The file's new content, if there is a change. */
  content(): object | undefined {
    return this.#changed ? contentOf(this.#library, [...this.#entries.values()]) : undefined
  }

  take(lesson: Lesson): void {
    if (lesson.kind === 'verdict') this.#takeVerdict(lesson)
    else if (!this.#from(lesson.source).length) {
      const entry = this.#echoed(lesson.text, lesson) ?? this.#add(lesson.text, lesson.source)
      const failures = entry && withFailures(entry, failuresBehind(lesson.text, lesson.failures))
      if (failures && JSON.stringify(failures) !== JSON.stringify(entry.failures)) this.#put({ ...entry, failures })
    }
  }

  pin(id: string, pinned: boolean): void {
    const { pinned: _, ...entry } = this.#named(id)
    this.#put(pinned ? { ...entry, pinned: 'user', verdict: isConfirmed(entry) ? entry.verdict : 'useful' } : entry)
    if (pinned) this.#requireRoomForPins()
  }

  /** The captain's. What is retired stays so, and the user's pins stay as they are. */
  curate({ id, action, text, mergeInto }: Curation): void {
    if (!id && !text) throw new TeamError('invalid', 'Give the id of a lesson, or the text of a new one.')
    const named = id ? this.#named(id) : (this.#twin(text ?? '') ?? this.#create(text ?? '', []))
    const isMerge = mergeInto !== undefined && mergeInto !== named.id
    const target = isMerge ? this.#named(mergeInto) : named
    const isReworded = text !== undefined && text !== target.practice
    const changed = [...(isMerge ? [named] : []), ...(isReworded || (action && action !== 'keep') ? [target] : [])]
    const users = changed.find(isUsers)
    if (users) throw new TeamError('forbidden', `The user pinned ${users.id}, and only they can change it. Tell them.`)
    if (named.verdict === 'useless' && action !== 'retire')
      throw new TeamError('forbidden', `${named.id} is retired, and only the user can bring it back.`)
    const next = reworded(isMerge ? merged(named, target) : { ...target }, text)
    if (isMerge) this.#entries.delete(named.id)
    if (action === 'retire' || target.verdict === 'useless') next.verdict = 'useless'
    else if (isReworded || !isConfirmed(next)) next.verdict = isReworded ? 'revised' : 'useful'
    if (action === 'pin') next.pinned = 'captain'
    if (action === 'unpin' || action === 'retire') delete next.pinned
    this.#put(next)
    if (next.pinned === 'captain') this.#requireRoomForPins()
  }

  /** A verdict on the practice itself, which alone can bring a retired one back. Without one, it is unjudged again. */
  judge(id: string, verdict: Entry['verdict'] = 'pending'): void {
    const { pinned, ...entry } = this.#named(id)
    if (entry.verdict !== verdict) this.#put({ ...entry, verdict, ...(pinned && verdict !== 'useless' && { pinned }) })
  }

  #named(id: string): Entry {
    const entry = this.#entries.get(id)
    if (!entry) throw new TeamError('not_found', `There is no practice ${id}; search the library for its id.`)
    return entry
  }

  #requireRoomForPins(): void {
    if (!pinsFit([...this.#entries.values()], this.#now)) throw refusal({ code: 'pins_full', count: PIN_TOKENS })
  }

  #takeVerdict(lesson: Ruling): void {
    const { verdict, source, judged, captainNote } = lesson
    const own = this.#from(source)
    // 0.1.32 carried this verdict over itself.
    if (
      own.some((entry) => entry.verdict === verdict && entry.sources.some((s) => sameTask(s, source) && !s.attemptId))
    ) {
      return
    }
    if (verdict === 'revised' && captainNote && !isBoilerplate(captainNote, source.subject ?? '')) {
      this.#rule(this.#reword(own.at(-1), captainNote, source), lesson)
      return
    }
    for (const entry of own) this.#rule(entry, lesson)
    if (!own.length && judged) this.#rule(this.#echoed(judged, lesson), lesson)
    // With `useless`, the note is a reason and no lesson.
    if (captainNote && verdict !== 'useless') this.#rule(this.#add(captainNote, source), lesson)
  }

  #rule(entry: Entry | undefined, { verdict, key, source }: Ruling): void {
    const ruling = hashOf(`${source.teamId} ${key}`, 32)
    if (!entry || isUsers(entry) || entry.rulings?.includes(ruling)) return
    const rulings = [...(entry.rulings ?? []), ruling]
    this.#put({ ...entry, rulings, verdict: entry.verdict === 'useless' ? entry.verdict : verdict })
  }

  /** Puts the captain's words in place of the member's. Other tasks that taught the old lesson keep it. */
  #reword(old: Entry | undefined, text: string, source: Source): Entry | undefined {
    if (!old || old.verdict === 'useless' || isUsers(old)) return this.#add(text, source)
    if (old.practice === text) return old
    const others = old.sources.filter((other) => !sameTask(other, source))
    const twin = this.#twin(text)
    if (twin === old || (!twin && !others.length)) {
      return this.#put({ ...old, practice: text, sources: old.sources.map((s) => ({ wording: old.practice, ...s })) })
    }
    if (others.length) this.#put({ ...old, sources: others })
    else this.#changed = this.#entries.delete(old.id)
    return this.#add(text, source)
  }

  #add(text: string, source: Source): Entry | undefined {
    if (isBoilerplate(text, source.subject ?? '')) return undefined
    const twin = this.#twin(text)
    if (twin?.sources.some((other) => sameAttempt(other, source))) return twin
    if (twin) {
      const added = text === twin.practice ? source : { ...source, wording: text }
      return this.#put({ ...twin, sources: [...twin.sources, added] })
    }
    return this.#create(text, [source])
  }

  #create(text: string, sources: Source[]): Entry {
    const { role, level } = sources[0] ?? {}
    return this.#put({
      id: idFor(text, (id) => this.#entries.has(id)),
      practice: text,
      verdict: 'pending',
      ...(role && { role }),
      ...(level && { level }),
      sources,
      createdAt: this.#now,
    })
  }

  /** The entries that an attempt's note went into. A source from 0.1.32 stands for its task's first note. */
  #from(source: Source): Entry[] {
    const first = source.attemptId === `${source.taskId}.1`
    const found: Entry[] = []
    for (const entry of this.#entries.values()) {
      if (entry.sources.some((s) => sameAttempt(s, source) || (first && !s.attemptId && sameTask(s, source))))
        found.push(entry)
    }
    return found
  }

  #twin(text: string): Entry | undefined {
    const entries = [...this.#entries.values()]
    const isSame = (other: string) => isSameLesson(text, other)
    return entries.find(({ practice }) => isSame(practice)) ?? entries.find(({ formerly }) => formerly?.some(isSame))
  }

  #echoed(text: string, lesson: Lesson): Entry | undefined {
    return Array.from(lesson.shown, (id) => this.#entries.get(id)).find(
      (entry) => entry && isEcho(text, entry.practice),
    )
  }

  #put(entry: Entry): Entry {
    const stored = { ...entry, updatedAt: this.#now }
    this.#entries.set(stored.id, stored)
    this.#changed = true
    return stored
  }
}
