// Has its process die as by `kill -9` at an exact moment: just before the last of a series of SQL
// statements. The series is in this module's URL, as a pattern in each `sql` parameter.
import Sqlite from 'better-sqlite3';

const awaited = new URL(import.meta.url).searchParams.getAll('sql').map((text) => RegExp(text));

for (const method of ['prepare', 'exec']) {
  const original = Sqlite.prototype[method];
  Sqlite.prototype[method] = function (sql) {
    if (awaited[0].test(sql)) awaited.shift();
    if (awaited.length === 0) process.kill(process.pid, 'SIGKILL');
    return original.call(this, sql);
  };
}
