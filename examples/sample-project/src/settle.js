/** The payments that bring every balance to zero. */
export function settle() {
  throw new Error('Not written yet.')
}
