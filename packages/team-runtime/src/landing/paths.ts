const literal = (text: string) => text.replace(/[^\w/]/g, (sign) => (sign < '\x7f' ? `\\${sign}` : sign))
const forShell = (path: string) => path.replaceAll(' ', '\\ ')

/** Has every absolute path in or at the folder `from` name the same place in `to`, also where spaces are escaped. */
export function movePaths(text: string, from: string | undefined, to: string | undefined): string {
  if (!from || !to || from === to || from.length < 2) return text
  const path = new RegExp(`(?<![\\w.-])(?:${literal(from)}|${literal(forShell(from))})(?![\\w-]|\\.\\w)`, 'g')
  return text.replace(path, (found) => (found === from ? to : forShell(to)))
}
