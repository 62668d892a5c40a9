from polygrade.grading.capacity import default_jobs


def test_jobs_follow_a_containers_quota(tmp_path):
    membership, group = tmp_path / "cgroup", tmp_path / "hub" / "ada"
    membership.write_text("0::/hub/ada\n")
    group.mkdir(parents=True)
    (group / "cpu.max").write_text("max 100000\n")
    unbounded = default_jobs(tmp_path, membership)
    assert unbounded == default_jobs(tmp_path / "none", membership)
    (group / "cpu.max").write_text("50000 100000\n")
    assert default_jobs(tmp_path, membership) == 1
    (group / "cpu.max").unlink()
    (group.parent / "memory.max").write_text(str(500 << 20))
    assert default_jobs(tmp_path, membership) == 1
