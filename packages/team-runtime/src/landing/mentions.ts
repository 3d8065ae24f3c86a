/** Whether a text names the file or a folder above it. Chinese sets no space around a name, and a name may hold some. */
export function mentions(text: string, path: string): boolean {
  const names = path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'))
  return names.some((name) => {
    const around = text.split(name)
    return around.slice(1).some((after, at) => {
      const before = (around[at] ?? '').slice(-3).replace(/\.\/$/, '')
      return !/[\w./-]$/.test(before) && !/^([\w-]|\.\w|\/[\p{L}\p{N}_.([])/u.test(after)
    })
  })
}
