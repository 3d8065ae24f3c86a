// Which lessons go into a brief, going by what its task is about.
import type { Task, Team } from '@agent-team/team-kernel'
import { sum } from 'simple-statistics'
import { roleKey } from '../roles.ts'
import { filesAbout, isAt, pathsIn } from '../text/paths.ts'
import { namesIn, topicTerms } from '../text/words.ts'
import { isConfirmed } from './advice.ts'
import { byTopic, type Hit, latestSources } from './catalog.ts'
import type { Entry } from './file.ts'
import { isRemedy } from './remedies.ts'

/** How much of a task's description is read. Its topic is stated early. */
const BODY_CHARS = 2000
const MAX_TERMS = 60
const CANDIDATES = 40
/** A shared word or two is chance, unless it is a name or the lesson and both tasks are about it. */
const MIN_FIT = 2.05
/** How many of a team's tasks are read to learn which words they all use. */
const SAMPLED_TASKS = 12

export const hasRole = (entry: Entry, role: string | undefined): boolean =>
  [entry, ...entry.sources].some((holder) => roleKey(holder.role) === roleKey(role))

const taughtBy = (entry: Entry) => latestSources(entry).flatMap(({ files = [] }) => files)

/** Whether a lesson is about one of these files. */
const isAbout = (entry: Entry, files: string[]): boolean =>
  filesAbout(entry.practice, taughtBy(entry)).some((named) => files.some((file) => isAt(file, named)))

/** What to look for, to find the lessons on some files. */
const fileTerms = (files: string[]): string[] => files.flatMap((file) => file.toLowerCase().split('/'))

/** Paths are matched whole. Their parts, such as `src`, are no topic. */
const prose = (text: string) => topicTerms(text.replace(/(?<![\w.-])(?:[\w.-]+\/)+/g, ' '))
const bodyOf = ({ description = '', acceptance = '' }: Task) =>
  `${description.slice(0, BODY_CHARS)}\n${acceptance.slice(0, BODY_CHARS)}`

const spoken = new WeakMap<Task, Set<string>>()

/** Words that most of a team's tasks use are the job's, and say little about any one of them. */
function jobWords({ tasks }: Team): (term: string) => boolean {
  const sample = tasks.slice(0, SAMPLED_TASKS).map((task) => {
    const terms = spoken.get(task) ?? new Set(prose(`${task.subject}\n${bodyOf(task)}`))
    spoken.set(task, terms)
    return terms
  })
  return (term) => sample.filter((terms) => terms.has(term)).length >= Math.max(3, sample.length / 2)
}

/** The best first. */
export function fitting(entries: Entry[], team: Team, task: Task, role: string | undefined): Entry[] {
  const details = bodyOf(task)
  const files = [...(task.writes ?? []), ...pathsIn(`${task.subject}\n${details}`)].slice(0, MAX_TERMS)
  const subject = new Set(prose(task.subject))
  const body = new Set(prose(details))
  const terms = [...new Set([...subject, ...body])]
  const names = namesIn(`${task.subject}\n${details}`)
  const isJobWord = jobWords(team)
  // The more a description says, the more of its words match by chance.
  const bodyWeight = Math.min(1, Math.sqrt(12 / (body.size || 1)))

  function fit(entry: Entry): number {
    if (isAbout(entry, files)) return Infinity
    const said = new Set(prose(entry.practice))
    const origin = new Set(latestSources(entry).flatMap((source) => prose(source.subject ?? '')))
    const mends = isRemedy(entry)
    // A remedy has little to do with the task that happened to need it, and is shown when its failure comes.
    const [originWeight, share] = mends ? [0, 0.6] : [0.8, 1]
    const weights = terms.map((term) => {
      const name = names.get(term)
      const inLesson = said.has(term)
        ? 1 + (origin.has(term) ? originWeight / 1.6 : 0)
        : origin.has(term)
          ? originWeight
          : 0
      const inTask = (subject.has(term) ? 1.4 : bodyWeight) * (isJobWord(term) ? 0.4 : 1)
      return inTask * (name && inLesson && entry.practice.includes(name) ? MIN_FIT : inLesson)
    })
    const sameFile = !mends && taughtBy(entry).some((file) => files.includes(file))
    return share * sum(weights) + (sameFile ? 0.6 : 0)
  }
  const worth = ({ entry, score }: Hit) =>
    score *
    (role && hasRole(entry, role) ? 1.25 : 1) *
    (1 + Math.log(new Set(entry.sources.map((s) => s.teamId)).size || 1) / 4)

  return byTopic(entries)
    .find([...terms.slice(0, MAX_TERMS), ...fileTerms(files).slice(0, MAX_TERMS)], CANDIDATES)
    .filter(({ entry }) => fit(entry) >= MIN_FIT)
    .sort((a, b) => Number(isConfirmed(b.entry)) - Number(isConfirmed(a.entry)) || worth(b) - worth(a))
    .map(({ entry }) => entry)
}

export const aboutFiles = (entries: Entry[], files: string[]): Entry[] =>
  byTopic(entries)
    .find(fileTerms(files), CANDIDATES)
    .flatMap(({ entry }) => (isAbout(entry, files) ? entry : []))
