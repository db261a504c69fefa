/** Something that the host must put right. The command line prints its one sentence and no stack trace. */
export class HostProblem extends Error {}

export const noData = (place: string): HostProblem =>
  new HostProblem(
    `There is no Fairweather data in ${place}: give the server's --data-dir or --database-url.`,
  );
