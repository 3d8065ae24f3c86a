/** Control characters, and those that draw nothing or turn the text around them. */
const HIDDEN = /[^\P{Cc}\t]|[\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu

/** Code or a path for a reviewer, who must see it as a compiler will. */
export const visible = (text: string): string =>
  text.replace(HIDDEN, (sign) => `⟨U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}⟩`)
