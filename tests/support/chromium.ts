import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

/** The system's Chromium, or the one named by CHROMIUM. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath, args: ['--disable-quic'] };
