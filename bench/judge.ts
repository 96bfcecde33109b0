// Says whether a benchmark met a target, and fails the run when it did not.

export function judge(target: string, isMet: boolean): void {
  console.log(`${isMet ? 'Met' : 'MISSED'}: ${target}`);
  if (!isMet) process.exitCode = 1;
}
