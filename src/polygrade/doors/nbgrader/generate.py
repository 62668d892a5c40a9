"""`nbgrader generate_assignment`: `polygrade build`, and the assignment's entry in the gradebook."""

from polygrade.doors.nbgrader.cells import Handout
from polygrade.doors.nbgrader.gradebook import enter_assignment
from polygrade.doors.nbgrader.settings import Site, warn
from polygrade.doors.nbgrader.takeover import Takeover
from polygrade.errors import UserError
from polygrade.handouts.build import build_handouts
from polygrade.handouts.markers import refuse_faulty_markers


class Generating(Takeover):
    step = "source"

    def convert(self, site: Site, assignments: dict[str, list[str]]) -> None:
        converter = self.converter
        for assignment in assignments:
            refuse_faulty_markers(site.course, assignment)
            handout = Handout(site.course, assignment)
            converter.notebooks = [str(site.course.master_path(assignment))]
            converter.run_pre_convert_hook()
            if not converter.no_database:
                with site.gradebook() as gradebook:
                    if not converter.create_assignment and all(
                        known.name != assignment for known in gradebook.assignments
                    ):
                        raise UserError(f"No assignment called '{assignment}' exists in the database")
                    warn(converter.log, enter_assignment(gradebook, site.course, handout))
            release = site.folder("release", ".", assignment)
            if release.exists() and not converter.force:
                converter.log.info("Skipping existing assignment: %s", release)
                continue
            self._release(site, assignment)
            converter.set_permissions(assignment, ".")
            converter.log.info("The handout is in %s", release)
            converter.run_post_convert_hook()

    def _release(self, site: Site, assignment: str) -> None:
        own, release = site.course.handout_path(assignment).parent, site.folder("release", ".", assignment)
        for folder in dict.fromkeys([own.resolve(), release.resolve()]):
            changes = build_handouts(site.course, [assignment], force=self.converter.force, folder=folder)
            kept = [f"{one.path} was edited. It is kept as {one.keep_as}" for one in changes if one.keep_as]
            warn(self.converter.log, kept)
