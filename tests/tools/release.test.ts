import { expect, test } from "vitest";
import { releaseStamp } from "../../tools/lib/release.ts";

const REPOSITORY = "https://git.example/owner/errantry";

test.each([REPOSITORY, `${REPOSITORY}/`, `${REPOSITORY}.git`])("a release from %s names its own files", (typed) => {
  expect(releaseStamp("v1.20.3", typed)).toEqual({
    version: "1.20.3",
    url: REPOSITORY,
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/v1.20.3/errantry.zip`,
  });
});

test.each([
  ["1.2.3", REPOSITORY, /tag.*"1\.2\.3"/],
  ["v1.2", REPOSITORY, /tag.*"v1\.2"/],
  ["v1.2.3", "owner/errantry", /repository.*"owner\/errantry"/],
  ["v1.2.3", undefined, /repository/],
])("%s from %s is refused", (tag, repository, reason) => {
  expect(() => releaseStamp(tag, repository)).toThrow(reason);
});
