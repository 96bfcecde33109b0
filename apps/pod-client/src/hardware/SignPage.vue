<!-- A pod's sign, on a small screen. -->
<template><main /></template>
