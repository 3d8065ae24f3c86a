import { failure, panelClient, requester } from '@agent-team/team-routes/client'
import type { PanelClient } from '@agent-team/team-runtime/view'
import { API_PREFIX, readFragment, TOKEN_HEADER } from '../address.ts'
import { words } from './words.tsx'

const request = requester({
  addressOf: (path) => API_PREFIX + path,
  // Read each time, for opening the address of a later start on the same port does not load the page again.
  headers: () => ({ [TOKEN_HEADER]: readFragment(location.hash).token }),
  unreachable: () => words.gone,
  strange: () => failure('unavailable', words.gone),
})

/** Models are granted in DSH's settings, which the command does not read. So there is none to choose. */
export const client: PanelClient = { ...panelClient(request), models: undefined }
