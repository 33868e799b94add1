"""A class's files as course sites pack them."""

import io
import zipfile


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def layouts(attempts):
    """Return a zip for each site. `attempts` has each student's files by her name, oldest first."""
    sites = {"moodle": {}, "canvas": {}, "blackboard": {}, "gradescope": {}, "by mail": {}}
    for n, (name, files) in enumerate(attempts.items(), 101):
        short, last = name.lower().replace(" ", ""), files[-1]
        sites["moodle"][f"{name}_{n}_assignsubmission_file_/week-1.json"] = last
        sites["moodle"][f"{name}_{n}_assignsubmission_onlinetext_/onlinetext.html"] = "<p>Hello"
        sites["canvas"][f"{short}_LATE_{n}_456_answers-1.json"] = last
        sites["gradescope"][f"assignment_7_export/submission_{n}/answers.json"] = last
        sites["by mail"][f"inbox/{n}.zip"] = zipped({"hw": zipped({"x/final.txt": last})})
        for day, file in enumerate(files, 1):
            stem = f"Week 1_{short}_attempt_2030-01-0{day}-10-30-00"
            sites["blackboard"] |= {f"{stem}_week-1.json": file, f"{stem}.txt": f"Name: {name}"}
    sites["gradescope"]["assignment_7_export/submission_metadata.yml"] = "submission_101: {}"
    return {site: zipped(files) for site, files in sites.items()}
