// The computer, as a program sees it: Linux, in American English, with UTF-8.

import { STRING } from "../descriptors.js";
import { Halt, unsupported } from "../endings.js";
import { WORKING_FOLDER } from "./files.js";

/** @import { Machine } from "../machine.js" */

const PROPERTIES = {
  "file.encoding": "UTF-8",
  "file.separator": "/",
  "java.class.path": ".",
  "java.home": "/java",
  "java.io.tmpdir": "/tmp",
  "java.vm.name": "baem",
  "java.vm.specification.version": "17",
  "line.separator": "\n",
  "native.encoding": "UTF-8",
  "os.arch": "amd64",
  "os.name": "Linux",
  "os.version": "6",
  "path.separator": ":",
  "sun.jnu.encoding": "UTF-8",
  "sun.nio.MaxDirectMemorySize": "0",
  "user.country": "US",
  "user.dir": WORKING_FOLDER,
  "user.home": WORKING_FOLDER,
  "user.language": "en",
  "user.name": "user",
};
/** More than the library reads. None is set, as `PROPERTIES` comes first. */
const PLATFORM_PROPERTY_COUNT = 64;
/** These languages write numbers as `Scanner` does before it is given a locale. */
const PLAIN_LANGUAGES = ["en", "ko"];

const nothing = () => {};
const no = () => 0;

/** @param {Machine} machine @returns {import("./index.js").NativeTable} */
export function system(machine) {
  /** @param {string} field @returns {(stream: unknown) => void} */
  const setter = (field) => (stream) => void (machine.heap.writable(machine.loader.load("java/lang/System").statics)[field] = stream);
  return {
    "java/lang/System": {
      setIn0: setter("$in"),
      setOut0: setter("$out"),
      setErr0: setter("$err"),
      console: () => null,
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      currentTimeMillis: () => BigInt(Date.now()),
      [`getenv(${STRING})${STRING}`]: () => null,
    },
    "jdk/internal/util/SystemProps$Raw": {
      vmProperties: () => machine.array(STRING, [...Object.entries(PROPERTIES).flat().map((text) => machine.string(text)), null, null]),
      platformProperties: () => machine.newArray(machine.loader.load(`[${STRING}`), PLATFORM_PROPERTY_COUNT),
    },
    "java/lang/Runtime": { availableProcessors: () => 1, gc: nothing },
    "java/lang/Shutdown": {
      beforeHalt: nothing,
      halt0(status) {
        throw new Halt("exited", status);
      },
    },
    "java/lang/Terminator": { setup: nothing },
    "jdk/internal/misc/VM": { initialize: nothing, initializeOSEnvironment: nothing },
    "jdk/internal/misc/CDS": { isDumpingClassList0: no, isDumpingArchive0: no, isSharingEnabled0: no, initializeFromArchive: nothing, getRandomSeedForDumping: () => 0n },
    "java/security/AccessController": { getStackAccessControlContext: () => null, getInheritedAccessControlContext: () => null, ensureMaterializedForStackWalk: nothing },
    // The real method loads the data of every locale, which is not in the library.
    "java/util/Scanner": {
      useLocale(scanner, locale) {
        if (!PLAIN_LANGUAGES.includes(machine.text(machine.callVirtual(locale, `getLanguage()${STRING}`)))) unsupported("java.util.Scanner.useLocale");
        return Object.assign(scanner, { $locale: locale, $infinityString: machine.literal("∞") });
      },
    },
  };
}
