// A changeset goes into a changelog as it is written. All packages have one version, so their updates are not listed.
export default {
  getReleaseLine: ({ summary }) => summary,
  getDependencyReleaseLine: () => '',
}
