/** Control characters, and those that draw nothing or turn the text around them. */
const HIDDEN = /[^\P{Cc}\t]|[\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu
/** Also joiners, tags and fillers, which have their uses in a file and none in a command. */
const ANY_HIDDEN = /[^\P{Cc}\t\n]|[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu

const codeOf = (sign: string) => `⟨U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`

/** A line of code or a path for a reviewer, who must see it as a compiler will. */
export const visible = (text: string): string => text.replace(HIDDEN, codeOf)

/** What an agent asks to do, with its line breaks, for a user who must see all that they allow. */
export const visibleRequest = (text: string): string => text.replace(ANY_HIDDEN, codeOf)
