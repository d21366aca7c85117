"""Small runs go to the page's sandbox together, and each is still judged as if it were alone."""

from mazewalk.bridge.batching import Batches
from mazewalk.check.trials import script_job

JOBS = [script_job(str(number)) | {"code": "mine"} for number in range(6)]


def relayed(answer):
    """The reports, and the inputs of each message."""
    batches, reports, messages = Batches(), [], []
    for at, job in enumerate(JOBS):
        asking = batches.report(job, JOBS[at + 1 :], lambda job: job)
        try:
            message = next(asking)
            while True:
                messages.append("".join(each["input"] for each in message.get("batch", [message])))
                message = asking.send(answer(message))
        except StopIteration as stop:
            reports.append(stop.value)
    return "".join(report.get("output", "!") for report in reports), messages


def echo(job):
    if "batch" in job:
        return {"reports": [*map(echo, job["batch"])]}
    return {"output": job["input"], "seconds": 0.001}


def test_after_a_quick_run_the_rest_go_together():
    assert relayed(echo) == ("012345", ["0", "12345"])


def test_slow_runs_go_alone():
    assert relayed(lambda job: echo(job) | {"seconds": 1.0}) == ("012345", [*"012345"])


def test_a_run_that_its_batch_cut_short_gets_its_own_time():
    def answer(job):
        if job.get("batch", [{}])[0] == JOBS[1]:
            return {"reports": [echo(JOBS[1]), {"stopped": "time-limit"}]}
        return echo(job)

    assert relayed(answer) == ("012345", ["0", "12345", "2", "345"])


def test_a_death_is_blamed_on_the_run_that_caused_it():
    def answer(job):
        is_deadly = JOBS[3] in job.get("batch", [job])
        return {"stopped": "memory-limit"} if is_deadly else echo(job)

    assert relayed(answer) == ("012!45", ["0", "12345", *"12345"])
