// Resolves from this folder, where `npm run install:sqlite` puts it.
export { default as Database } from 'better-sqlite3';
