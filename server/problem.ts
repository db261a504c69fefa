/** Something that the host must put right. The command line prints its one sentence and no stack trace. */
export class HostProblem extends Error {}
