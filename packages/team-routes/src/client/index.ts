export { failure, inPageLanguage, type Requester, type RequestOptions, requester, TIMEOUT_MS } from './request.ts'
export { panelClient, type RouteCalls, routeCalls } from './routes.ts'
