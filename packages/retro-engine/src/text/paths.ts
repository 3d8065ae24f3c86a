// The files that a lesson is about.

const PATH = /(?<![\w./~$@-])(?:\.\/)?((?:[\w.-]+\/)+(?:[\w.-]*\w)?|[\w-]{2,}(?:\.[\w-]+)*\.[a-z]{2,5}(?![\w(]))/g
/** Work of every kind passes through these. */
const HUB =
  /(?:^|\/)(?:package\.json|pyproject\.toml|cargo\.toml|go\.mod|readme\.md|changelog\.md|(?:src|lib|apps?|packages|pkg|cmd|internal|scripts|bin|docs|configs?|tests?)\/?)$/i

export const pathsIn = (text: string): string[] =>
  Array.from(text.matchAll(PATH), ([, path = '']) => path).filter((path) => !HUB.test(path))

/**
 * Whether a file is the named one, or right in the named folder: all work is somewhere below one such as `apps/web`.
 * A name may leave out the folders above.
 */
export const isAt = (file: string, named: string): boolean =>
  [file, file.replace(/(?:\/\*\*)?\/[^/.*]*[.*][^/]*$/, '')].some((path) =>
    `/${path}`.endsWith(`/${named.replace(/\/$/, '')}`),
  )

/** A file's name without its folder, kind and punctuation, as `CliError` stands for `cli-error.ts`. */
const bareName = (file: string) => (/([^/.]*)[^/]*$/.exec(file)?.[1] ?? '').replace(/[_-]/g, '').toLowerCase()

/** Those that it names, and those of the files that taught it whose name it uses as code does. */
export function filesAbout(lesson: string, taughtBy: string[]): string[] {
  const names =
    lesson.replace(/[\w.-]*\/[\w./-]*/g, ' ').match(/\b[A-Za-z]+(?:[A-Z_][A-Za-z]+)+|\b[A-Za-z]\w+(?=[.(]\w|\(|::)/g) ??
    []
  const used = new Set(names.map(bareName))
  return [...pathsIn(lesson), ...taughtBy.filter((file) => used.has(bareName(file)) && !HUB.test(file))]
}
