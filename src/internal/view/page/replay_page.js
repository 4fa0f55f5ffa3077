// Starts the page that `baem replay -o` writes.

import { mountWithLink } from "./link.js";
import { mountPlayer } from "./player.js";

mountWithLink(mountPlayer);
