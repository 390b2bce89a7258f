/** The flags that override how input is read, for every command that takes reviews. */
import { type Command, InvalidArgumentError, Option } from "commander";
import { DATE_ORDERS, FORMATS, type Format, type InputOptions, ROLES, type Role } from "../input/options.js";
import type { Scale } from "../ratings/scale.js";

export type InputFlags = Omit<InputOptions, "columns" | "format"> & { inputFormat?: Format } & Partial<
    Record<`${Role}Column`, string[]>
  >;

const NONE = "none";

const COLUMN_HELP: Record<Role, string> = {
  text: `the review's text; repeat to join several ("${NONE}" switches any column off)`,
  title: "its title",
  liked: "what the reviewer liked",
  disliked: "what the reviewer disliked",
  rating: "its overall rating",
  date: "its date",
  entity: "the hotel, product or app that it is about",
  user: "the reviewer's identity",
  id: "its id",
  aspects: "a score that the reviewer gave to an aspect; repeatable",
};

function append(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parseScale(value: string): Scale {
  const [, min, max] = /^(-?\d+(?:\.\d+)?)\s*(?:-|–|\.\.|:)\s*(-?\d+(?:\.\d+)?)$/.exec(value.trim()) ?? [];
  if (Number(min) < Number(max)) return { min: Number(min), max: Number(max) };
  throw new InvalidArgumentError("Give the lowest and the highest rating, such as 1-5, 0-100 or -10..10.");
}

function parseMerge(value: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, from, to] = /^(.+?)=(.+)$/.exec(value) ?? [];
  if (!from) throw new InvalidArgumentError('Give two names, such as "harbour-inn=Harbour Inn Hotel".');
  return { ...earlier, [from.trim()]: to.trim() };
}

function parseDelimiter(value: string): string {
  if (value === "" || /["\r\n]/.test(value)) throw new InvalidArgumentError('Give a character such as ";", or "tab".');
  return value === "tab" || value === "\\t" ? "\t" : value;
}

function addInGroup(command: Command, flags: Option[]): Command {
  for (const flag of flags) command.addOption(flag.helpGroup("Input (worked out from the file unless given):"));
  return command;
}

export function addInputFlags(command: Command): Command {
  addInGroup(command, [
    ...ROLES.map((role) => new Option(`--${role}-column <name>`, COLUMN_HELP[role]).argParser(append)),
    new Option("--group-by <name>", "a column to compare reviews by; repeatable").argParser(append),
    new Option("--scale <min-max>", "the rating scale, such as 1-10").argParser(parseScale),
    new Option("--aspect-scale <min-max>", "the scale of the aspect scores").argParser(parseScale),
    new Option("--date-order <order>", "how to read 03/04/2026").choices(DATE_ORDERS),
    new Option("--entity <name>", "count all the reviews under this one name"),
    new Option("--merge <old=new>", "count one entity under another name; repeatable").argParser(parseMerge),
  ]);
  return addFileFlags(command);
}

/** Those that say how any file is decoded. */
export function addFileFlags(command: Command): Command {
  return addInGroup(command, [
    new Option("--input-format <format>", "the file format").choices(FORMATS),
    new Option("--sheet <name>", "the Excel sheet, by name or number"),
    new Option("--delimiter <character>", 'the CSV delimiter, or "tab"').argParser(parseDelimiter),
    new Option("--encoding <name>", "the text encoding, such as windows-1254"),
  ]);
}

/** Picks the input options out of a command's parsed flags. */
export function inputOptions(flags: InputFlags): InputOptions {
  const { scale, aspectScale, dateOrder, entity, merge, inputFormat, sheet, delimiter, encoding } = flags;
  const named = (names?: string[]): string[] | undefined => names?.filter((name) => name !== NONE);
  const columns = Object.fromEntries(ROLES.map((role) => [role, named(flags[`${role}Column`])]));
  const groupBy = named(flags.groupBy);
  return {
    columns,
    groupBy,
    scale,
    aspectScale,
    dateOrder,
    entity,
    merge,
    format: inputFormat,
    sheet,
    delimiter,
    encoding,
  };
}
