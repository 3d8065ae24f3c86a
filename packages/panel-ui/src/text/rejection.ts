import { errorText, type Naming } from '@agent-team/team-runtime/text'
import type { Locale } from '../props.ts'

/**
 * What a client rejected with. Its message is fit to show, and says more than its code would. A reason is better still,
 * for it can be put in the page's language and name tasks by their titles.
 */
export function rejectionText(error: unknown, locale: Locale, naming?: Naming): string {
  const { name, reason, message = String(error) } = Object(error) as Partial<Error> & { reason?: unknown }
  // A client in the same page hands on the runtime's own error, whose message is for a model.
  return errorText(name === 'TeamError' ? error : { reason, message }, locale, naming)
}
