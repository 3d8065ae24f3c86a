import { failure, LEVELS, VERDICTS } from '@agent-team/team-kernel/internal'
import fnv1a from '@sindresorhus/fnv1a'
import { z } from 'zod'
import { describeIssue, FORMAT_VERSION } from '../document.ts'

export const LIBRARY_FILE = 'best-practices.json'

const source = z.looseObject({
  teamId: z.string(),
  teamName: z.string().optional(),
  taskId: z.string(),
  /** Absent in what agent-team-web 0.1.32 wrote. */
  attemptId: z.string().optional(),
  subject: z.string().optional(),
  role: z.string().optional(),
  level: z.enum(LEVELS).optional(),
  /** The first files that its task changed. */
  files: z.array(z.string()).optional(),
  /** How this source put it, where that is not the entry's text. */
  wording: z.string().optional(),
})
export type Source = z.infer<typeof source>

/** People edit the file, so only the text is required, and fields that we do not know are kept. */
const entry = z.looseObject({
  id: z.string().min(1).optional(),
  practice: z.string().regex(/\S/, 'must not be blank'),
  verdict: z.enum(['pending', ...VERDICTS]).default('pending'),
  role: z.string().optional(),
  level: z.enum(LEVELS).optional(),
  sources: z.array(source).optional(),
  /** It goes to every plan and brief. `true` is how a person writes it. */
  pinned: z.union([z.enum(['user', 'captain']), z.boolean()]).optional(),
  /** The latest that it was the remedy for. */
  failures: z.array(failure).optional(),
  /** The texts that a captain has reworded or merged into this one. */
  formerly: z.array(z.string()).optional(),
  /** The keys of the captains' verdicts that it has taken in, so that none is put back over the user's. */
  rulings: z.array(z.string()).optional().catch(undefined),
  createdAt: z.number().optional(),
  updatedAt: z.number().optional(),
  expiresAt: z.number().optional(),
  // The rest is from 0.1.32.
  sourceTeamId: z.string().optional(),
  sourceTaskId: z.string().optional(),
  sourceTaskSubject: z.string().optional(),
  disabledAt: z.number().optional(),
  appliesWhen: z.array(z.string()).optional(),
})
export type Entry = z.infer<typeof entry> & { id: string; sources: Source[] }

export interface Library {
  entries: Entry[]
  /** Entries that do not fit the schema. They are written back as they are. */
  unreadable: { content: unknown; problem: string }[]
  /** The file's other fields. */
  rest: object
}

export const hashOf = (text: string, size: 32 | 64 = 64): string =>
  fnv1a(text, { size })
    .toString(16)
    .padStart(size / 4, '0')

/** From the text, so that two branches that learn the same lesson give it the same id. */
export function idFor(text: string, taken: (id: string) => boolean): string {
  for (let salt = 0; ; salt++) {
    const id = `bp-${hashOf(`${salt}${text}`, 32)}`
    if (!taken(id)) return id
  }
}

/** From here on, compiling the schema takes less time than it saves. */
const MANY = 2000

function open(contents: unknown[], rest: object): Library {
  const library: Library = { entries: [], unreadable: [], rest }
  const ids = new Set<string>()
  const schema = contents.length > MANY ? z.compile(entry) : entry
  for (const [index, content] of contents.entries()) {
    const { data, error } = schema.safeParse(content)
    if (error) {
      const problem = `${LIBRARY_FILE}: entry ${index + 1} is not used (${describeIssue(error)}); repair or remove it.`
      library.unreadable.push({ content, problem })
      continue
    }
    const id = data.id && !ids.has(data.id) ? data.id : idFor(data.practice, (id) => ids.has(id))
    ids.add(id)
    const { sourceTeamId: teamId, sourceTaskId: taskId, sourceTaskSubject: subject } = data
    const sources = data.sources ?? (teamId && taskId ? [{ teamId, taskId, ...(subject && { subject }) }] : [])
    // In 0.1.32 a disabled entry stayed so whatever its verdict. Once it has `sources`, the verdict alone decides.
    const disabled = !data.sources && data.disabledAt !== undefined
    library.entries.push({ ...data, id, sources, verdict: disabled ? 'useless' : data.verdict })
  }
  return library
}

export const librarySchema: z.ZodType<Library> = z.preprocess(
  // 0.1.32 wrote the bare list.
  (content = []) => (Array.isArray(content) ? { practices: content } : content),
  z
    .looseObject({ formatVersion: z.literal(FORMAT_VERSION).optional(), practices: z.array(z.unknown()) })
    .transform(({ practices, ...rest }) => open(practices, rest)),
)

export const contentOf = ({ rest, unreadable }: Library, entries: Entry[]): object => ({
  formatVersion: FORMAT_VERSION,
  ...rest,
  practices: [...entries, ...unreadable.map(({ content }) => content)],
})
