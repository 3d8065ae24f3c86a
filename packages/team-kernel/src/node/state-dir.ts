/** Why a `stateDir` as someone wrote it would not be the folder that they meant, with the remedy. */
export function whyNotStateDir(path: string): string | undefined {
  const [start] = /^(~[^/\\]*|\$[\w{][^/\\]*|%\w+%)/.exec(path) ?? []
  return (
    start &&
    `"${start}" is not expanded here, and would make a folder of that name. If your teams are in such a folder already, write "./${path}"`
  )
}
